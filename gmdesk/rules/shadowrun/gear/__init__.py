"""’Ware, gear and the other things that are bought from a catalogue."""
