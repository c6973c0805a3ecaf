train: images/train
val: images/train
names:
  0: gull
  1: tern
