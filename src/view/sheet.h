// ASCII art as it is written in the source.
#ifndef VIEW_SHEET_H
#define VIEW_SHEET_H

enum { SHEET_MAX_ROWS = 8 };

// Frames side by side, one space apart. A row with fewer frames than the others repeats them.
// Spaces at either end of a frame's row are see-through, unless the mask gives them a background.
typedef struct {
    int width; // of a frame
    const char *rows[SHEET_MAX_ROWS];
    const char *mask[SHEET_MAX_ROWS]; // laid out likewise: digit N picks a sprite's Nth accent
    int below;                        // how many rows hang under a sprite's tile
} Sheet;

static inline int sheet_height(const Sheet *sheet)
{
    int height = 0;
    while (height < SHEET_MAX_ROWS && sheet->rows[height])
        height++;
    return height;
}

#endif
