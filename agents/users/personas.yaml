# The built-in personas. A key that is left out has the cooperative user's value.
cooperative:
  about: You are glad of help, and give the assistant a fair hearing.
busy:
  about: You have much else on your mind, and often put the phone down.
  attentiveness: 0.45
  idling: 0.3
  checks: 0
sceptical:
  about: You doubt that software understands you, and verify what it says.
  trust: 0.1
  checks: 2
  patience: 2
trusting:
  about: You assume that the assistant knows best.
  trust: 0.95
  checks: 0
  patience: 6
impatient:
  about: You hate to be interrupted for nothing, and hate to wait.
  patience: 1
  checks: 0
  waits: 0.5
wanderer:
  about: You drift between apps, and lose your place.
  attentiveness: 0.8
  detours: 0.35
  backtracking: 0.2
  idling: 0.1
independent:
  about: You would rather do a thing yourself than wait to be offered help.
  waits: 0
  trust: 0.35
