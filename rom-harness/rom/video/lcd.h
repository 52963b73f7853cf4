// The only code that writes to video memory, and the judge of whether it was in time.
#ifndef LCD_H
#define LCD_H

// Loads the art, and switches the screen on, blank. Call it once, with the screen still off.
void lcd_start(void);

// In place of lcd_start(), on a Game Boy without colour: shows the canvas's text, and never returns.
void lcd_show_without_colour(void);

// Waits for VBlank, and returns once the canvas is in video memory. The next canvas is then due by
// the next VBlank.
void lcd_present(void);

// Lifts that deadline until the next lcd_present(), for the time between two screens.
void lcd_hold(void);

#endif
