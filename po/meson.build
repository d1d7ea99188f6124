translations = i18n.gettext('decant', preset: 'glib', args: ['--add-comments=Translators', '--no-location'])
