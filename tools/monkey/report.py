"""A run's journal as text."""

import textwrap

from tools.monkey.journal import Journal

WIDTH = 110
DETAILS_SHOWN = 5


def report(journal: Journal) -> str:
    return "\n".join([*_counts(journal), *_failures(journal)])


def _failures(journal: Journal) -> list[str]:
    lines = []
    for wrong, findings in journal.findings.items():
        lines.append(f"\nFAILED {len(findings)} times: {wrong}")
        lines += [f"  step {finding.step}: {finding.detail}" for finding in findings[:DETAILS_SHOWN]]
        lines += ["  The actions before the first:", *(f"    {action}" for action in findings[0].trail)]
    return lines


def _counts(journal: Journal) -> list[str]:
    lines = []
    for heading, counts in sorted(journal.counts.items()):
        listed = ", ".join(f"{name} {count}" for name, count in counts.most_common())
        lines.append(
            textwrap.fill(f"{heading} ({counts.total()}): {listed}", WIDTH, subsequent_indent="    ")
        )
    return lines
