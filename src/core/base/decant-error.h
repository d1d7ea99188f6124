#pragma once

#include <glib.h>

#define DECANT_ERROR (decant_error_quark ())
GQuark decant_error_quark (void);

typedef enum
{
  DECANT_ERROR_INVALID,   /* bad input */
  DECANT_ERROR_LIMIT,     /* a limit on states, memory or attempts was reached */
  DECANT_ERROR_TOO_LARGE, /* a picture would fit only to a lesser depth */
} DecantError;

/* Sets DECANT_ERROR_INVALID and returns FALSE. */
gboolean decant_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Puts the name of the faulty part before the message in @error, and returns FALSE. */
gboolean decant_blame (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* These say that @task cannot be done within the memory limit. The second returns FALSE. */
char *decant_describe_memory_limit (const char *task);
gboolean decant_refuse_for_memory (GError **error, const char *task);
