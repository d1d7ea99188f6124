/* Keeps GTK's own type names out of what a screen reader says. */
#pragma once

void decant_speech_install (void);
