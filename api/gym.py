"""The benchmark for Gymnasium. It needs the extra `gym`."""

from forecue.lab.extras import require_extra

require_extra("gym", "forecue.gym")

from forecue.lab.integrations.gym import GymEnvironment  # noqa: E402

__all__ = ["GymEnvironment"]
