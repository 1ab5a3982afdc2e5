// The texts of the page around the panels. The other languages must have every key that this has.

export const en = {
  purpose: 'Three contest puzzles. Paste or draw any board to get its answer.',
  startCourse: 'Start the course',
  forTeachers: 'For teachers:',
  guide: 'the guide',
  exampleLessons: 'Example lessons:',
  sections: 'Sections',
  all: 'All three',
  language: 'Language',
  theme: 'Theme',
  themes: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
  offline: 'Download this page as one file, to use offline',
  lab: {
    title: 'Download for a lab without internet',
    intro:
      'A zip of this page, the judge and Python, which needs no network. Unzip all of it on a USB stick or a shared drive, and open index.html. It holds none of your work.',
    withCpp: (megabytes: number): string => `With C++ (${megabytes} MB more)`,
    noCpp: 'This copy has no C++ to put in.',
    save: (megabytes: number): string => `Download the zip (${megabytes} MB)`,
  },
  credit:
    'The problems come from a Latvian olympiad (“Desu meistari”), the USACO 2021 US Open and ACM ICPC SWERC 1996.',
  unknownLink: 'This link is damaged: it names no puzzle that could be opened.',
  unrecognised:
    'That is not the input of any of the three puzzles. To see what is wrong with it, open its puzzle and paste it there.',
  newRelease: 'A new version of Triptych is ready.',
  reload: 'Reload',
};
