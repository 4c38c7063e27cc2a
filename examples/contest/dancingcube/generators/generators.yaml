solution: /submissions/accepted/cubec.sh

data:
  sample:
    data:
      - "": gen.sh --seed 1 --cases 3
  secret:
    data:
      - mixed: gen.sh --seed {seed} --cases 1000
      - longest: gen.sh --seed {seed} --rolls 9
      - endless: gen.sh --seed {seed} --rolls endless
  invalid_input:
    data:
      white-beside-red:
        in: |
          T N E
          W R B B B B
          W B B B B R
          W B B B B R
          W B B B B R
          W B B B B R
          W B B B B R
          W B B B B R
          W B B B B R
