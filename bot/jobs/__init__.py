"""Work that is stored before it is acknowledged, and done afterwards."""
