"""Everything that knows Microsoft Flight Simulator."""
