/* Files that last as long as a test. */
#pragma once

#include <gio/gio.h>

/* Returns "sheet.jugs", holding @text, in a folder of its own. */
GFile *make_file (const char *text);
GFile *sibling (GFile *file, const char *name);

/* Returns a FIFO that nobody has opened. */
GFile *make_pipe (void);

void put_text (GFile *file, const char *text);
char *get_text (GFile *file);
void assert_holds (GFile *file, const char *text);
