#ifndef POWER_H
#define POWER_H

// Sets `power` and `profile_power` for a game that is ending.
void power_work_out(void);

#endif
