"""A clinic and callers to try the appliance on. Every name in it is made up."""
