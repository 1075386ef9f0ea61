"""Measures the appliance: scenarios, simulated calls and the benchmark."""
