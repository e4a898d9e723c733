import type { Questions } from "../command.ts";

export const QUESTIONS: Questions = {
  label: "How are my students doing?",
  examples: `
how are my students doing
how is my class doing
show the class
show me my students
list my students
list the students who share
which students need help
which of my students is struggling
who in the class needs help most
who needs coaching here
who should i coach next
which student is furthest behind
are my students improving
has the class improved
class overview
class progress
class roster pls
student list
students progress report
give me an overview of everyone i coach
im the coach, show me everyones progress
as a coach i want to see my pupils
how are my trainees getting on
how is my squad progressing
who is sharing their checks in this server
who has shared their progress
whos falling behind in the group
whos stuck in my class
which members are struggling
what are the main faults of my students
which students have not practised lately
pull up the studnets
my pupils results
coach dashboard`,
};
