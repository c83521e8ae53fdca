"""The ways out of a machine: the local network, a tunnel and a domain."""
