"""Why a tweet got its tags."""
