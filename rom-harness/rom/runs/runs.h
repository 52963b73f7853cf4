// The ways to run, of which the block picks one. Each feeds the same rules, and never returns.
#ifndef RUNS_H
#define RUNS_H

void run_play(void);
void run_lockstep(void);
void run_waiting(void);
void run_fast(void);
void run_self_check(void);

#endif
