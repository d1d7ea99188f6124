#include "decant-processor.h"

#include <sched.h>
#include <time.h>

/* g_get_num_processors() ignores the affinity in GLib 2.74. */
gboolean
decant_processor_has_spare_core (void)
{
  cpu_set_t cores;

  return sched_getaffinity (0, sizeof cores, &cores) != 0 || CPU_COUNT (&cores) > 1;
}

double
decant_processor_seconds (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}
