"""Writers of sheets, cards and recaps."""
