"""Running and watching the stack. It is the one place that wires the other layers together."""
