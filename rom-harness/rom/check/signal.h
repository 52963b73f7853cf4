// The end of a test, as Mooneye's test ROMs tell it to an emulator. Neither returns.
#ifndef SIGNAL_H
#define SIGNAL_H

void signal_pass(void);
void signal_fail(void);

#endif
