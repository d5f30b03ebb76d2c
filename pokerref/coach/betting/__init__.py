"""The coach at Draw and Stud."""
