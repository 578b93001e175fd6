"""What `follow` tells its reader beside the summary."""

from dataclasses import replace

from classy.model import Summary


def with_note(summary: Summary, has_arrivals: bool, more: bool, superseded: int, retellings: int) -> Summary:
    """`superseded` counts this call's; `retellings`, all that the state keeps."""
    notes = [summary.note] if summary.note else []
    if summary.status == "nothing-new" and not notes:
        if more:
            notes = ["Nothing new: no news is waiting."]
        elif has_arrivals:
            notes = ["Nothing new: the documents only repeat what you have had."]
        else:
            notes = ["Nothing new: no document has been added or changed."]
        summary = replace(summary, is_update=True)
    if summary.waiting:
        notes.append(f"{_counted(summary.waiting, 'sentence is', 'sentences are')} waiting: add --more.")
    elif retellings and (more or summary.retold):
        notes.append(f"{_counted(retellings, 'retelling is', 'retellings are')} kept: add --more --fill.")
    if superseded:
        notes.append(
            f"{_counted(superseded, 'unread sentence was', 'unread sentences were')} corrected by a later one."
        )
    return replace(summary, note=" ".join(notes) or None)


def _counted(number: int, one: str, several: str) -> str:
    return f"{number:,} {one if number == 1 else several}"
