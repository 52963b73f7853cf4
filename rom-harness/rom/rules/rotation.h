// Each turns the active piece in place, or else with a kick, or else not at all.
#ifndef ROTATION_H
#define ROTATION_H

void turn_clockwise(void);
void turn_anticlockwise(void);

#endif
