#include <stdio.h>

// 0 vazio, 1 preta, 2 dama preta, -1 branca, -2 dama branca
int m[12][12];

int modulo(int x){
    if(x<0) return -x;
    return x;
}

int main(){
    int n,a,b,c,d,ok,p1=0,p2=0;
    char ch;

    scanf("%d",&n);
    for(int i=0;i<n;i++){
        for(int j=0;j<n;j++){
            if((i+j)%2==1){ // o scanf pula os espacos, entao so leio as casas pretas
                scanf(" %c",&ch);
                if(ch=='p') m[i][j]=1;
                if(ch=='b') m[i][j]=-1;
            }
        }
    }

    do{
        scanf("%d %d %d %d",&a,&b,&c,&d);
        if(a==b && b==c && c==d) break;
        ok=0;
        if(m[a][b]!=0){
            if(modulo(m[a][b])==2 || (c-a)*m[a][b]>0){
                if(modulo(c-a)==1 && modulo(d-b)==1){
                    ok=1;
                }
                else if(modulo(c-a)==2 && modulo(d-b)==2){
                    if(m[(a+c)/2][(b+d)/2]*m[a][b]<0){
                        m[(a+c)/2][(b+d)/2]=0;
                        ok=2;
                    }
                }
            }
        }
        if(ok>0 && m[c][d]==0){
            if(ok==2 && m[a][b]>0) p1++;
            if(ok==2 && m[a][b]<0) p2++;
            m[c][d]=m[a][b];
            m[a][b]=0;
            if(m[c][d]==1 && c==n-1){ m[c][d]=2; p1++; }
            if(m[c][d]==-1 && c==0){ m[c][d]=-2; p2++; }
        }
    }while(1);

    printf("PRETAS %d\nBRANCAS %d\n",p1,p2);
    if(p1>p2) printf("PRETAS VENCERAM\n");
    else if(p2>p1) printf("BRANCAS VENCERAM\n");
    else printf("EMPATE\n");
    return 0;
}
