#pragma once

#include "decant-answer.h"
#include "decant-diagram-page.h"
#include "decant-editor.h"
#include "decant-game.h"
#include "decant-switcher.h"
#include "decant-timeline.h"
#include "decant-window.h"
#include "decant-work.h"

struct _DecantWindow
{
  AdwApplicationWindow parent_instance;
  GtkToggleButton *editor_toggle;
  GtkToggleButton *answer_toggle;
  GtkMenuButton *examples_button;
  GtkWidget *open_box;
  GtkMenuButton *recent_button;
  GtkMenuButton *menu_button;
  DecantSwitcher *switcher;
  AdwViewSwitcherBar *switcher_bar;
  GtkStack *modes;
  AdwBin *play_bin;
  AdwFlap *answer_flap;
  AdwFlap *editor_flap;
  DecantAnswer *answer;
  DecantEditor *editor;
  GtkStack *center;
  AdwViewStack *pages;
  AdwStatusPage *status;
  DecantTimeline *timeline;

  DecantDiagramPage *diagram;
  DecantDocument *document;
  DecantSession *session;
  const DecantSight *sight;
  DecantGame *game; /* only while playing */
  DecantWork *loading;
  DecantWork *delivery;
};

void decant_window_add_actions (DecantWindow *self);
void decant_window_update_actions (DecantWindow *self);
void decant_window_set_playing (DecantWindow *self, gboolean is_playing);

/* Sets up opening, saving, the examples, the recent files, dropping and closing. */
void decant_window_add_file_handling (DecantWindow *self);

/* Like decant_window_start(), but first asks about unsaved changes. */
void decant_window_offer (DecantWindow *self, const DecantSpec *spec, gboolean plays);
