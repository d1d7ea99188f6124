/* What a window is made of, for it and its actions. */
#pragma once

#include "decant-answer.h"
#include "decant-diagram-page.h"
#include "decant-editor.h"
#include "decant-file-actions.h"
#include "decant-game.h"
#include "decant-printer.h"
#include "decant-recovery.h"
#include "decant-switcher.h"
#include "decant-timeline.h"
#include "decant-toast.h"
#include "decant-work.h"

typedef struct _DecantWindow DecantWindow;

struct _DecantWindow
{
  AdwApplicationWindow parent_instance;
  GtkToggleButton *editor_toggle;
  GtkToggleButton *answer_toggle;
  GtkMenuButton *examples_button;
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
  DecantToast *toast;

  DecantDiagramPage *diagram;
  DecantDocument *document;
  DecantSession *session;
  const DecantCurrent *current;
  DecantGame *game; /* only while playing */
  DecantFiling *filing;
  DecantFileActions *file_actions;
  DecantRecovery *recovery;
  DecantPrinter *printer;
  DecantWork *delivery;
  AdwMessageDialog *stop_question; /* weak */
  GtkWindow *presentation;         /* weak */
};
