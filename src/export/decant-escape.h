/* Makes people's text safe to write. All these return valid UTF-8, whatever they are given. */
#pragma once

#include <glib.h>

/* For terminals and labels: every control character but a line feed or a tab becomes a space. */
char *decant_escape_controls (const char *text);

/* Escapes the control characters that JSON-GLib leaves raw in @json, which must be on one line. */
char *decant_escape_json (const char *json);

/* For the content of an element of HTML or SVG, or a quoted attribute. */
char *decant_escape_markup (const char *text);

/* A JSON string, with its quotes, that can neither end the script element that it is in nor begin a comment.
 */
char *decant_escape_script_string (const char *text);

/* The columns of a terminal that @text takes. */
guint decant_display_width (const char *text);
