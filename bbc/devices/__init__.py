"""The Model B's chips. They know the scheduler and the IRQ line, and nothing of the OS."""
