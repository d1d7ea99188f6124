#include "decant-memory.h"

static guint64
read_figure (const char *path, const char *label, guint64 unit)
{
  g_autofree char *text = NULL;
  const char *at = g_file_get_contents (path, &text, NULL, NULL) ? strstr (text, label) : NULL;
  guint64 figure = at != NULL ? g_ascii_strtoull (at + strlen (label), NULL, 10) : 0;

  return figure != 0 ? figure * unit : G_MAXUINT64;
}

guint64
decant_default_memory_limit (void)
{
  guint64 machine = read_figure ("/proc/meminfo", "MemAvailable:", 1024);
  guint64 container = read_figure ("/sys/fs/cgroup/memory.max", "", 1);
  guint64 available = MIN (machine, container);

  return MIN ((guint64) 4 << 30, available / 2);
}
