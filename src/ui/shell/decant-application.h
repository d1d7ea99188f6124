#pragma once

#include <adwaita.h>

#define DECANT_TYPE_APPLICATION (decant_application_get_type ())
G_DECLARE_FINAL_TYPE (DecantApplication, decant_application, DECANT, APPLICATION, AdwApplication)

GApplication *decant_application_new (GApplicationFlags extra_flags);
