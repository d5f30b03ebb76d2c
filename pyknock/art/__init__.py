"""What every native table is furnished with: cards, chips and the table itself."""
