#ifndef SPAWN_H
#define SPAWN_H

// The end of the entry delay: the preview becomes the active piece, or tops the game out.
void spawn(void);

#endif
