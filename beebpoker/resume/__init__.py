"""A game of Draw or Stud, kept from one start to the next."""
