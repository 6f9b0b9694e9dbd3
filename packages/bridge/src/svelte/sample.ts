export const SAMPLE = `[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:AKQ2.K93.A84.T52 J97.QJT8.KQ5.964 T863.A54.J3.AKQ7 54.762.T9762.J83"]
[Result "11"]
[Auction "N"]
1NT =1= Pass 2C =2= Pass
2S Pass 4S AP
[Note "1:15-17"]
[Note "2:Stayman"]
[Play "E"]
HQ H4 H2 HK
S7 S3 S4 SA
S9 S6 S5 SK
SJ S8 D2 SQ
C4 CA C3 C2
*
`;
