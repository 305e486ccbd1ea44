"""Who answers a graph's questions: a protocol per judgment, and its back ends."""
