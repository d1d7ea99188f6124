/* Memory, as the system gives it. */
#pragma once

#include <glib.h>

guint64 decant_default_memory_limit (void);
