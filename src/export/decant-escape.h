/* Makes people's text safe to write. Both functions return valid UTF-8, whatever they are given. */
#pragma once

#include <glib.h>

/* For terminals and labels: every control character but a line feed or a tab becomes a space. */
char *decant_escape_controls (const char *text);

/* Escapes the control characters that JSON-GLib leaves raw in @json, which must be on one line. */
char *decant_escape_json (const char *json);
