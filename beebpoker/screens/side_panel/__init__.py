"""The panel beside any table: its help, its log and its score."""
