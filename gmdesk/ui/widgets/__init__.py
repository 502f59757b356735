"""What several tools share. Nothing here knows a campaign."""
