"""The parts of the benchmark. Each prints its rows, and writes its files in the current folder."""

NO_WORKLOADS = "needs `--workloads`"
