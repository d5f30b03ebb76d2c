"""Draw and Stud, on the 6502 or on the EGA table."""
