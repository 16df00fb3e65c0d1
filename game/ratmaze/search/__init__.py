"""Recording and replaying any solver. In the order of reading:

solution.py   runs a solver, and counts its events
log.py        writes the events down as steps, each of which can be drawn and undone on its own
trace.py      a solution with its log, made a little at a time
cursor.py     plays the log forwards or back, and so knows the marks (marks.py) and the rat at any step
frontier.py   lists the stack or queue at that step
playback.py   moves cursors as time passes
narration.py  says what a step did

summary.py compares solvers, and distances.py finds least costs without one.
"""
