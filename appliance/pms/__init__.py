"""The practice-management system: one contract, the policy above it, and an adapter below."""
