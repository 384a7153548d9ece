"""The Markdown tables. Each line is printed as soon as it is known."""

import statistics

from benchmarks.scale.measuring import MOST_RATIO, PAGE_SIZES


def line(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*titles):
    print()
    line(*titles)
    print(f"|---|{'--:|' * (len(titles) - 1)}", flush=True)


def _both(values, form=","):
    return " / ".join(format(value, form) for value in values)


def summary_head():
    head("Calls", "Rows", "Median ratio", "Worst ratio", "Most round trips")


def summary(group, rows):
    worst, busiest = max(rows, key=lambda row: row.ratio), max(rows, key=lambda row: row.trips[1])
    median = statistics.median(row.ratio for row in rows)
    line(group, len(rows), f"{median:.2f}", f"{worst.ratio:.2f} ({worst.name})", _both(busiest.trips))


def calls_head(sizes):
    head("Call", f"ms at {_both(sizes)}", "Ratio", "Round trips", f"For {_both(PAGE_SIZES)} items")


def call(row):
    milliseconds = _both((seconds * 1e3 for seconds in row.seconds), ",.2f")
    line(row.name, milliseconds, f"{row.ratio:.2f}", _both(row.trips), _both(row.trips_by_page_size or ()))


def _grows(row):
    return row.ratio > MOST_RATIO or row.more_trips or row.queries_per_item


def exceptions(rows, sizes, *, listed):
    paged = [row for row in rows if row.trips_by_page_size]
    print(
        f"\nOf {len(rows)} rows, {sum(row.ratio > MOST_RATIO for row in rows)} are over {MOST_RATIO}x and "
        f"{sum(row.more_trips for row in rows)} make more round trips in the large store. "
        f"Of the {len(paged)} that take a page or a batch, {sum(row.queries_per_item for row in paged)} make "
        "queries in proportion to its items."
    )
    if listed and (growing := list(filter(_grows, rows))):
        calls_head(sizes)
        for row in growing:
            call(row)


def whole_store_head(sizes):
    head("Whole-store work", f"µs for each message in a store of {_both(sizes)}", "Ratio", "Round trips", "Peak MB")


def whole_store(row):
    microseconds = _both((seconds * 1e6 for seconds in row.seconds), ",.2f")
    peaks = [samples[0].peak_megabytes for samples in row.samples]
    in_own_process = None not in peaks
    trips, memory = ("", _both(peaks, ".0f")) if in_own_process else (_both(row.trips), "")
    line(row.name, microseconds, f"{row.ratio:.2f}", trips, memory)


def load(sizes, results):
    head(f"Mixed load, ms at {_both(sizes)}", "Median", "99th percentile", "Most")
    for kind in results[0]:
        ranked = [sorted(result[kind]) for result in results]
        shares = (0.5, 0.99, 1)
        line(
            kind, *(_both((each[round((len(each) - 1) * share)] * 1e3 for each in ranked), ",.1f") for share in shares)
        )
