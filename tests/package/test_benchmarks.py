from benchmarks.scale.completeness import names_without_a_row


def test_every_public_call_command_and_route_is_benchmarked():
    assert names_without_a_row() == []
