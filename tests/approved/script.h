/* A script of steps, each with the digest of a result that someone has looked at and approved.
 *
 * A line is a digest, or dashes for a new step, and then the step. "# name" begins a scene, which is a test.
 * With DECANT_APPROVE=1 the results are saved to look at, and their digests are written into the script. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *text;
  char *digest; /* within the script */
  char *stem;   /* of the files that its result is saved in */
} Step;

/* Adds a test for each scene in the script that is the first argument, runs them, and returns the status. */
int run_script (int argc, char **argv, void (*play) (const GArray *steps));

gboolean is_approving (void);

gboolean step_matches (const Step *step, GChecksum *result);

/* Approves the result, or fails the test unless it is the approved one. */
void step_judge (const Step *step, GChecksum *result);

char *step_path (const Step *step, const char *extension);
