"""Draw and Stud on the EGA renderer."""
