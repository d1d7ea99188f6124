/* How much memory the machine, the control groups and the resource limits leave. */
#include <string.h>
#include <sys/resource.h>

#include "decant-memory.h"

#define UNLIMITED G_MAXUINT64

typedef struct
{
  const char *line; /* matches the process's group in /proc/self/cgroup */
  const char *mount;
  const char *limits[2];
  const char *usage;
  const char *cache; /* the part of the usage that the system can take back */
} GroupVersion;

static const GroupVersion group_versions[] = {
  { "^0::(.*)$", "sys/fs/cgroup", { "memory.max", "memory.high" }, "memory.current", "\ninactive_file " },
  { "^[0-9]+:(?:[^:]*,)?memory(?:,[^:]*)?:(.*)$",
    "sys/fs/cgroup/memory",
    { "memory.limit_in_bytes" },
    "memory.usage_in_bytes",
    "\ntotal_inactive_file " },
};

static char *
read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : g_strdup ("");
}

static guint64
read_figure (const char *folder, const char *name, const char *label, guint64 unit, guint64 otherwise)
{
  g_autofree char *text = read_file (folder, name);
  char *at = strstr (text, label);
  char *end = NULL;
  guint64 figure = at != NULL ? g_ascii_strtoull (at += strlen (label), &end, 10) : 0;

  return end != at ? figure * unit : otherwise;
}

static guint64
left_of (guint64 limit, guint64 used)
{
  return limit - MIN (limit, used);
}

static guint64
left_in_group (const GroupVersion *version, const char *folder)
{
  guint64 limit = UNLIMITED;

  for (guint i = 0; i < G_N_ELEMENTS (version->limits) && version->limits[i] != NULL; i++)
    {
      guint64 figure = read_figure (folder, version->limits[i], "", 1, UNLIMITED);

      limit = MIN (limit, figure);
    }
  if (limit > UNLIMITED / 4)
    return UNLIMITED;
  return left_of (limit, left_of (read_figure (folder, version->usage, "", 1, 0),
                                  read_figure (folder, "memory.stat", version->cache, 1, 0)));
}

/* Every group above the process's own limits it too. */
static guint64
left_in_groups (const GroupVersion *version, const char *root, const char *groups)
{
  g_auto (GStrv) parts = g_regex_split_simple (version->line, groups, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
  char *group = g_strv_length (parts) > 1 ? parts[1] : NULL;
  guint64 least = UNLIMITED;

  for (char *end = group != NULL ? strchr (group, '\0') : NULL; end != NULL; end = strrchr (group, '/'))
    {
      g_autofree char *folder = NULL;
      guint64 left = 0;

      *end = '\0';
      folder = g_build_filename (root, version->mount, group, NULL);
      left = left_in_group (version, folder);
      least = MIN (least, left);
    }
  return least;
}

static guint64
left_under_limit (const char *root, int resource, const char *label)
{
  struct rlimit limit;

  return getrlimit (resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY
             ? left_of (limit.rlim_cur, read_figure (root, "proc/self/status", label, 1024, 0))
             : UNLIMITED;
}

guint64
decant_memory_available (const char *root)
{
  g_autofree char *groups = read_file (root, "proc/self/cgroup");
  const guint64 figures[] = {
    read_figure (root, "proc/meminfo", "MemAvailable:", 1024, UNLIMITED),
    left_in_groups (&group_versions[0], root, groups),
    left_in_groups (&group_versions[1], root, groups),
    left_under_limit (root, RLIMIT_AS, "VmSize:"),
    left_under_limit (root, RLIMIT_DATA, "VmData:"),
  };
  guint64 least = UNLIMITED;

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    least = MIN (least, figures[i]);
  return least;
}
