#pragma once

#include <glib.h>
#include <stdlib.h>

static inline double
milliseconds_since (gint64 began)
{
  return (double) (g_get_monotonic_time () - began) / 1000;
}

static inline int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Sorts @times. */
static inline double
median (double *times, guint count)
{
  qsort (times, count, sizeof *times, compare_times);
  return times[count / 2];
}

/* Runs the statements three times, and gives the least time in milliseconds. */
#define BEST_OF_THREE(...)                                                                                   \
  ({                                                                                                         \
    double best_ = G_MAXDOUBLE;                                                                              \
    for (guint run_ = 0; run_ < 3; run_++)                                                                   \
      {                                                                                                      \
        gint64 began_ = g_get_monotonic_time ();                                                             \
        double time_ = 0;                                                                                    \
        {                                                                                                    \
          __VA_ARGS__;                                                                                       \
        }                                                                                                    \
        time_ = milliseconds_since (began_);                                                                 \
        best_ = MIN (best_, time_);                                                                          \
      }                                                                                                      \
    best_;                                                                                                   \
  })
